export { type GetqrOptions, getqr } from './getqr.js'
export { type PaybotOptions, paybot } from './paybot.js'
export { type PaybotWebhooksOptions, paybotWebhooks } from './paybot-webhooks.js'
export type { KeyDetails, PresetOptions } from './preset.js'

import { type MeterProvider, metrics } from '@opentelemetry/api'
import type { RateLimitEvent } from 'slidegate'
import { checkKeys, invalid } from '../../internal/src/check.js'
import { countsSlots } from '../../internal/src/counting.js'
import { onePer } from '../../internal/src/one-per.js'

export interface OtelOptions {
  /**
   * Where the metrics go.
   * @default the global provider, even one that is registered later
   */
  meterProvider?: MeterProvider | undefined
}

const instrumentsOf = onePer(createInstruments)

/**
 * An `onEvent` listener that counts decisions, units, outages and evictions. No caller becomes a label.
 * @example rateLimit({ limit: 100, window: '1m', onEvent: otelMetrics() })
 */
export function otelMetrics(options: OtelOptions = {}): (event: RateLimitEvent) => void {
  checkKeys('the options of otelMetrics', options, ['meterProvider'])
  const { meterProvider } = options
  if (meterProvider !== undefined && typeof meterProvider?.getMeter !== 'function') {
    throw invalid('meterProvider', meterProvider, 'Pass a MeterProvider')
  }
  // An instrument made before the SDK starts would stay a no-op, so they follow the provider.
  const instruments = () => instrumentsOf(meterProvider ?? metrics.getMeterProvider())
  instruments()

  return (event) => {
    const { decisions, charged, refunded, outages, recoveries, evictions, stores } = instruments()

    if (event.type === 'store-down') {
      outages.add(1)
      stores.down++
    } else if (event.type === 'store-up') {
      recoveries.add(1)
      stores.down = Math.max(0, stores.down - 1)
    } else if (event.type === 'evicted') evictions.add(1, { rule: event.rule })
    else if (event.type === 'settled') {
      const extra = event.cost - event.estimate
      if (extra !== 0) (extra > 0 ? charged : refunded).add(Math.abs(extra), { rule: event.rule })
    } else if ('decisions' in event) {
      const { reason, degraded } = event.decision
      decisions.add(1, { rule: event.rule, outcome: event.type, degraded, ...(reason && { reason }) })
      if (event.type !== 'allowed') return
      for (const decision of event.decisions)
        if (decision.allowed && !countsSlots(decision)) charged.add(decision.cost, { rule: decision.rule })
    }
  }
}

function createInstruments(provider: MeterProvider) {
  const meter = provider.getMeter('slidegate')
  const counter = (name: string, unit: string, description: string) =>
    meter.createCounter(`slidegate.${name}`, { unit, description })
  const stores = { down: 0 }
  meter
    .createObservableGauge('slidegate.store.down', {
      description: '1 while a store is down or overloaded, and otherwise 0',
    })
    .addCallback((result) => result.observe(Math.min(1, stores.down)))
  const counters = {
    decisions: counter('decisions', '{decision}', 'Rate-limit decisions, by rule and outcome'),
    charged: counter('units.charged', '{unit}', 'Units taken by requests and their settlements, by rule'),
    refunded: counter('units.refunded', '{unit}', 'Units given back by settlements and refunds, by rule'),
    outages: counter('store.outages', '{outage}', 'Times that the store went down'),
    recoveries: counter('store.recoveries', '{recovery}', 'Times that the store came back'),
    evictions: counter('evictions', '{key}', 'Keys dropped from memory while they still counted'),
  }
  // A series that began at 1 would show no increase for the first outage.
  counters.outages.add(0)
  counters.recoveries.add(0)
  return { ...counters, stores }
}

import { execFileSync } from 'node:child_process'
import axe from 'axe-core'
import { type Browser, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'

/** These names lead to loopback, and are plain HTTP to the browser, as 127.0.0.1 is not. No other name leads anywhere. */
const NAMES = '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'

/** One Chromium for a test file. Returns a way to open a page in it, which must log no error and break no CSP. */
export function useBrowser() {
  let browser: Browser
  beforeAll(async () => {
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim()
    browser = await chromium.launch({ executablePath, args: [NAMES, '--no-proxy-server'] })
  })
  afterAll(() => browser?.close())

  return async function open(
    url: string,
    { role = 'edit', skipsTime = false, ...options } = {},
  ): Promise<Page> {
    const context = await browser.newContext({ timezoneId: 'UTC', ...options })
    await context.addCookies([{ name: 'role', value: role, url: new URL(url).origin }])
    if (skipsTime) await context.clock.install()
    const page = await context.newPage()
    const faults: string[] = []
    page.setDefaultTimeout(15_000)
    page.on('pageerror', (error) => faults.push(error.message))
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    )
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    await page.goto(url)
    return page
  }
}

/** For `toContain` and the like, tried until the page has caught up. */
export const textOf = (page: Page, selector = 'main') =>
  expect.poll(async () => (await page.locator(selector).allInnerTexts()).join('\n').replace(/\s+/g, ' '), {
    timeout: 15_000,
  })

/** Skips the five seconds between two reads of a page that was opened with `skipsTime`. Its clock runs on as well. */
export const skipToRefresh = (page: Page) => page.clock.fastForward(5000)

export const press = (page: Page, name: string) =>
  page.locator('body:not(:has(dialog)), dialog').getByRole('button', { name, exact: true }).click()

export async function violationsOn(page: Page): Promise<string[]> {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate('axe.run()')
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { translate } from '../../src-shared/locales/translate'

export const ROOT = join(import.meta.dirname, '../..')
export const BESTIARY = join(ROOT, 'e2e/fixtures/sump-road.json')
export const WNG_BESTIARY = join(ROOT, 'e2e/fixtures/cinder-works.json')

/** What component and end-to-end tests have in common: folders of their own, and the parts of the screen. */
export abstract class Driver {
  declare page: Page
  /** What the app logged or threw as an error. A test must leave none. */
  errors = []
  readonly scratch = mkdtempSync(join(tmpdir(), 'muster-'))
  readonly home = join(this.scratch, 'home')

  constructor(public language) {
    mkdirSync(this.home)
    writeFileSync(join(this.home, 'preferences.json'), JSON.stringify({ language }))
  }

  abstract launch(): Promise<void>
  abstract quit(): Promise<void>
  /** The page alone. Main goes on. */
  abstract reload(): Promise<void>
  /** Native dialogs cannot be driven, so the GM's pick is given in advance. */
  abstract willPick(...paths: string[]): Promise<void>

  async restart() {
    await this.quit()
    await this.launch()
  }

  /** Asks main as the page would. */
  async call(channel, request?) {
    const outcome = await this.page.evaluate((args) => window.muster.call(...args), [channel, request])
    if (outcome.reason) throw new Error(translate('en', outcome.reason))
    return outcome.value
  }

  removeFolders() {
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 10 })
  }

  /** A message as the screen shows it. */
  t = (key, params?) => translate(this.language, { key, params })

  button(key, params?) {
    return this.page.getByRole('button', { name: this.t(key, params), exact: true })
  }

  field(key, within = this.page) {
    return within.getByLabel(this.t(key), { exact: true })
  }

  region(key) {
    return this.page.getByRole('region', { name: this.t(key), exact: true })
  }

  row(name) {
    return this.page.getByRole('listitem', { name, exact: true })
  }

  get card() {
    return this.page.getByRole('form', { name: this.t('card.name') })
  }

  get acting() {
    return this.page.locator('li[aria-current=true]')
  }

  get notice() {
    return this.page.getByRole('alert')
  }

  /** A die or a choice on the card, by the end of its id. */
  input(ending) {
    return this.card.locator(`[name="${ending}"], [name$="/${ending}"]`)
  }

  async go(screen) {
    await this.page
      .getByRole('navigation')
      .getByRole('button', { name: this.t(`screen.${screen}`) })
      .click()
  }

  async press(key) {
    await this.page.keyboard.press(key)
  }

  async saved() {
    const hasText = new RegExp(`^\\s*${this.t('save.saved')}\\s*$`)
    await this.page.getByTestId('save-status').filter({ hasText }).waitFor()
  }
}

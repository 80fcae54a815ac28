import type { Input } from './input'
import { isVisible, nameOf, withRole } from './roles'
import { poll, settled } from './waiting'

export type Wanted = string | RegExp
type Exactness = { exact?: boolean }

export const tidy = (text: string) => text.replace(/\s+/g, ' ').trim()

function fits(text: string | null, wanted: Wanted, exact = false) {
  if (text === null) return false
  if (wanted instanceof RegExp) return wanted.test(tidy(text))
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase())
}

/** A label's own words, less those of a list inside it. */
function labelsOf(element) {
  const ids = element.getAttribute('aria-labelledby')?.split(' ')
  if (ids) return ids.map((id) => document.getElementById(id)?.textContent ?? '')
  if (element.hasAttribute('aria-label')) return [element.getAttribute('aria-label')]
  const label = element.closest('label') ?? (element.id && element.labels?.[0])
  return label ? [label.textContent.replace(element.textContent, '')] : []
}

/** The part of Playwright's Locator that tests need, so that both kinds of test read alike and share helpers. */
export class Locator {
  constructor(
    private readonly input: Input,
    readonly elements: () => HTMLElement[] = () => [document.documentElement],
    readonly description = 'page',
  ) {}

  locator(selector: string) {
    return this.inside(selector, (root) => root.querySelectorAll(selector))
  }

  getByRole(role: string, { name, exact, level }: Exactness & { name?: Wanted; level?: number } = {}) {
    return this.inside(`${role} ${name ?? ''}`, (root) =>
      withRole(root, role).filter(
        (each) =>
          (!level || each.localName === `h${level}`) &&
          (name === undefined || fits(nameOf(each), name, exact)) &&
          isVisible(each),
      ),
    )
  }

  getByLabel(text: Wanted, { exact }: Exactness = {}) {
    return this.locator('input, select, textarea, output, [aria-label], [aria-labelledby]').where(
      `label ${text}`,
      (each) => labelsOf(each).some((label) => fits(label, text, exact)),
    )
  }

  /** The innermost elements that hold it. */
  getByText(text: Wanted, { exact }: Exactness = {}) {
    const holds = (each) => fits(each.textContent, text, exact)
    return this.locator('body *').where(
      `text ${text}`,
      (each) => holds(each) && ![...each.children].some(holds),
    )
  }

  getByTitle(text: Wanted, { exact }: Exactness = {}) {
    return this.locator('[title]').where(`${text}`, (each) => fits(each.title, text, exact))
  }

  getByPlaceholder(text: Wanted, { exact }: Exactness = {}) {
    return this.locator('[placeholder]').where(`${text}`, (each) => fits(each.placeholder, text, exact))
  }

  getByTestId(id: string) {
    return this.locator(`[data-testid="${id}"]`)
  }

  filter({ hasText, hasNotText }: { hasText?: Wanted; hasNotText?: Wanted }) {
    return this.where(
      `with ${hasText}, without ${hasNotText}`,
      ({ textContent }) =>
        (hasText === undefined || fits(textContent, hasText)) &&
        (hasNotText === undefined || !fits(textContent, hasNotText)),
    )
  }

  and(other: Locator) {
    return this.narrowed(`and ${other.description}`, (all) => {
      const others = other.elements()
      return all.filter((each) => others.includes(each))
    })
  }

  nth(index: number) {
    return this.narrowed(`#${index}`, (all) => all.slice(index).slice(0, 1))
  }

  first() {
    return this.nth(0)
  }

  last() {
    return this.nth(-1)
  }

  async all() {
    return this.elements().map((_element, index) => this.nth(index))
  }

  async count() {
    return this.elements().length
  }

  async isVisible() {
    return this.isShown()
  }

  async textContent() {
    return this.evaluate((element) => element.textContent)
  }

  async allTextContents() {
    return this.elements().map((element) => element.textContent)
  }

  async getAttribute(name: string) {
    return this.evaluate((element) => element.getAttribute(name))
  }

  async inputValue() {
    return this.evaluate((element) => element.value)
  }

  async evaluate(read) {
    return read(await this.until('there', () => true))
  }

  async evaluateAll(read) {
    return read(this.elements())
  }

  async waitFor({ state = 'visible' } = {}) {
    const isSo = await poll(() => this.isShown() === (state === 'visible'), Boolean)
    if (!isSo) throw this.failure(`is not ${state}`)
  }

  async click({ modifiers }: { modifiers?: string[] } = {}) {
    const element = await this.usable()
    // With no layout there is no middle to click, so a row stands for the button that fills it.
    const row = element.localName === 'li' && element.firstElementChild
    await this.input.click(row?.localName === 'button' ? row : element, modifiers)
  }

  async dblclick() {
    await this.input.doubleClick(await this.usable())
  }

  async fill(text: string) {
    await this.input.fill(await this.usable(), text)
  }

  async setChecked(checked: boolean) {
    const box = await this.usable()
    if (box.checked !== checked) await this.input.click(box)
    if (box.checked !== checked) throw this.failure('did not change when clicked')
  }

  async check() {
    await this.setChecked(true)
  }

  async uncheck() {
    await this.setChecked(false)
  }

  async selectOption(wanted: string | { label: string }) {
    const list = await this.usable()
    const name = typeof wanted === 'string' ? wanted : wanted.label
    const option = [...list.options].find(({ value, text }) => value === name || text === name)
    if (!option) throw this.failure(`has no option ${name}`)
    await this.input.select(list, option.value)
  }

  async focus() {
    await this.evaluate((element) => element.focus())
    await settled()
  }

  async blur() {
    await this.evaluate((element) => element.blur())
    await settled()
  }

  async press(key: string) {
    await this.focus()
    await this.input.press(key)
  }

  /** As in Playwright, a locator that stands for one element must not fit two. */
  one() {
    const all = this.elements()
    if (all.length > 1) throw this.failure(`fits ${all.length} elements`)
    return all[0]
  }

  isShown() {
    const element = this.one()
    return element !== undefined && isVisible(element)
  }

  private usable() {
    const isReachable = (element) => document.querySelector('dialog[open]')?.contains(element) ?? true
    return this.until('usable', (each) => isVisible(each) && !each.matches(':disabled') && isReachable(each))
  }

  private async until(state: string, isReady) {
    const accepts = (element) => element && isReady(element)
    const element = await poll(() => this.one(), accepts)
    if (!accepts(element)) throw this.failure(`is not ${state}`)
    return element
  }

  private failure(what: string) {
    return new Error(`${this.description} ${what}. The page reads: ${tidy(document.body.textContent)}`)
  }

  private narrowed(description: string, narrow) {
    return new Locator(this.input, () => narrow(this.elements()), `${this.description} › ${description}`)
  }

  private where(description: string, keeps) {
    return this.narrowed(description, (all) => all.filter(keeps))
  }

  private inside(description: string, find) {
    return this.narrowed(description, (roots) => [...new Set(roots.flatMap((root) => [...find(root)]))])
  }
}

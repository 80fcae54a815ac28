import { expect as base } from 'vitest'
import { tidy, type Locator, type Wanted } from './locator'
import { nameOf } from './roles'
import { poll } from './waiting'

// Playwright's assertions on a locator. Each waits for what it expects.

const equals = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted)
const reads = (text, wanted) => equals(tidy(text), wanted instanceof RegExp ? wanted : tidy(wanted))
const holds = (text, wanted) =>
  wanted instanceof RegExp ? reads(text, wanted) : tidy(text).includes(tidy(wanted))

/** `read` gives undefined for a missing element, which passes neither an assertion nor its negation. */
function matcher(read, passes = (actual, wanted) => actual === wanted) {
  return async function (locator: Locator, ...args) {
    const { isNot } = this
    const expected = args.at(-1) ?? true
    const accepts = (actual) => actual !== undefined && passes(actual, expected) !== Boolean(isNot)
    const actual = await poll(() => read(locator, ...args), accepts)
    const message = () =>
      `${locator.description}: ${isNot ? 'did not expect' : 'expected'} ${expected}, and found ${actual}`
    return { pass: accepts(actual) !== Boolean(isNot), actual, expected, message }
  }
}

const ofElement =
  (read) =>
  (locator, ...args) => {
    const element = locator.one()
    return element && read(element, ...args)
  }

const textOf = (locator, wanted) =>
  Array.isArray(wanted) ? locator.elements().map((each) => each.textContent) : locator.one()?.textContent

function holdInOrder(texts, wanted) {
  let found = 0
  for (const text of texts) if (found < wanted.length && holds(text, wanted[found])) found++
  return found === wanted.length
}

base.extend({
  toContainText: matcher(textOf, (text, wanted) =>
    (Array.isArray(wanted) ? holdInOrder : holds)(text, wanted),
  ),
  toHaveText: matcher(textOf, (text, wanted) =>
    Array.isArray(wanted)
      ? text.length === wanted.length && wanted.every((each, index) => reads(text[index], each))
      : reads(text, wanted),
  ),
  toHaveCount: matcher((locator) => locator.elements().length),
  toBeVisible: matcher((locator) => locator.isShown()),
  toBeHidden: matcher((locator) => !locator.isShown()),
  toBeFocused: matcher(ofElement((element) => element === document.activeElement)),
  toBeChecked: matcher(
    ofElement((element) => element.checked ?? element.getAttribute('aria-checked') === 'true'),
  ),
  toBeDisabled: matcher(ofElement((element) => element.matches(':disabled'))),
  toBeEnabled: matcher(ofElement((element) => !element.matches(':disabled'))),
  toHaveValue: matcher(
    ofElement((element) => element.value),
    equals,
  ),
  toHaveAttribute: matcher(
    ofElement((element, name) => element.getAttribute(name)),
    equals,
  ),
  toHaveAccessibleName: matcher(ofElement(nameOf), reads),
})

declare module 'vitest' {
  interface Matchers {
    toContainText(text: Wanted | Wanted[]): Promise<void>
    toHaveText(text: Wanted | Wanted[]): Promise<void>
    toHaveCount(count: number): Promise<void>
    toBeVisible(): Promise<void>
    toBeHidden(): Promise<void>
    toBeFocused(): Promise<void>
    toBeChecked(): Promise<void>
    toBeDisabled(): Promise<void>
    toBeEnabled(): Promise<void>
    toHaveValue(value: Wanted): Promise<void>
    toHaveAttribute(name: string, value: Wanted): Promise<void>
    toHaveAccessibleName(name: Wanted): Promise<void>
  }
}

export const expect = base

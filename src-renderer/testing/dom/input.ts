import { fireEvent } from '@testing-library/dom'
import userEvent from '@testing-library/user-event'
import { settled } from './waiting'

const held = (name) => (name === 'ControlOrMeta' ? 'Control' : name === 'Space' ? ' ' : name)
const escaped = (text) => text.replace(/[{[]/g, '$&$&')

/** The GM's hands. Each action resolves once the app has answered it. */
export class Input {
  // Its check of `pointer-events` computes styles, which is slow.
  private readonly user = userEvent.setup({ document, pointerEventsCheck: 0, skipHover: true })

  /** A key or a chord, named as Playwright names it: `n`, `Enter`, `ControlOrMeta+Shift+z`. */
  async press(chord: string) {
    const keys = chord.split(/(?<=\w)\+/).map(held)
    const [last] = keys.splice(-1)
    const [down, up] = [keys.map((key) => `{${key}>}`), keys.map((key) => `{/${key}}`)]
    await this.keys([...down, last.length > 1 ? `{${last}}` : escaped(last), ...up].join(''))
  }

  /** Key by key, with no pause for the app to catch up. */
  async type(text: string) {
    await this.keys(escaped(text))
  }

  async insertText(text: string) {
    await this.user.paste(text)
    await settled()
  }

  async click(element: Element, modifiers: string[] = []) {
    for (const key of modifiers) await this.user.keyboard(`{${held(key)}>}`)
    // Unlike Chromium, user-event takes a link in a disabled fieldset to be disabled.
    if (element.matches('fieldset[disabled] a')) fireEvent.click(element)
    else await this.user.click(element)
    for (const key of modifiers) await this.user.keyboard(`{/${held(key)}}`)
    await settled()
  }

  async doubleClick(element: Element) {
    await this.user.dblClick(element)
    await settled()
  }

  async fill(field: HTMLInputElement, text: string) {
    field.focus()
    field.select()
    if (text) await this.insertText(text)
    else await this.press('Delete')
  }

  async select(list: HTMLSelectElement, value: string) {
    list.value = value
    for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true }))
    await settled()
  }

  private async keys(sequence: string) {
    await this.user.keyboard(sequence)
    await settled()
  }
}

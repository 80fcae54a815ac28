import userEvent from '@testing-library/user-event'
import { settled } from './waiting'

const held = (name) => (name === 'ControlOrMeta' ? 'Control' : name === 'Space' ? ' ' : name)

/** The GM's hands. Each action resolves once the app has answered it. */
export class Input {
  // Its check of `pointer-events` computes styles, which is slow.
  private readonly user = userEvent.setup({ document, pointerEventsCheck: 0, skipHover: true })

  /** A key or a chord, named as Playwright names it: `n`, `Enter`, `ControlOrMeta+Shift+z`. */
  async press(chord: string) {
    const keys = chord.split(/(?<=\w)\+/).map(held)
    await this.keys([...keys.map((key) => `{${key}>}`), ...keys.reverse().map((key) => `{/${key}}`)].join(''))
  }

  /** Key by key, with no pause for the app to catch up. */
  async type(text: string) {
    await this.keys(text.replace(/[{[]/g, '$&$&'))
  }

  async insertText(text: string) {
    await this.user.paste(text)
    await settled()
  }

  async click(element: Element, modifiers: string[] = []) {
    for (const key of modifiers) await this.user.keyboard(`{${held(key)}>}`)
    await this.user.click(element)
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

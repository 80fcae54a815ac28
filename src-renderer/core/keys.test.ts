import { expect, test, vi } from 'vitest'
import { COMMANDS } from '@shared/commands'

vi.stubGlobal('navigator', { userAgent: 'Linux' })
const { keyLabel, chordOf } = await import('./keys')

const RUSSIAN = Object.fromEntries(
  [...'qwertyuiopasdfghjklzxcvbnm'].map((latin, index) => [latin, 'йцукенгшщзфывапролдячсмить'[index]]),
)
const SIGNS = {
  '/': { key: '.', code: 'Slash' },
  '?': { key: '?', code: 'Digit7', shiftKey: true },
  '+': { key: '+', code: 'Equal', shiftKey: true },
  '=': { key: '=', code: 'Equal' },
  '-': { key: '-', code: 'Minus' },
  Space: { key: ' ', code: 'Space' },
}

/** What a Russian keyboard reports for the keys that give this name on a US one. */
function russianPress(name) {
  const parts = name.split(/(?<=\w)\+/)
  const last = parts.at(-1)
  const held = {
    ctrlKey: parts.includes('Ctrl'),
    altKey: parts.includes('Alt'),
    shiftKey: parts.includes('Shift'),
  }
  if (last in RUSSIAN)
    return {
      ...held,
      key: held.shiftKey ? RUSSIAN[last].toUpperCase() : RUSSIAN[last],
      code: `Key${last.toUpperCase()}`,
    }
  return { ...held, key: last, code: /^\d$/.test(last) ? `Digit${last}` : last, ...SIGNS[last] }
}

test('table.russian-layout: every key of every command is heard', () => {
  const names = Object.values(COMMANDS).flatMap(({ keys = [] }) => keys)
  expect(names.map((name) => chordOf(russianPress(name)))).toEqual(names)
})

test('only hiding and showing share a key', () => {
  const names = Object.values(COMMANDS).flatMap(({ keys = [] }) => keys)
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual(['v'])
})

test('keys are printed as on their caps', () => {
  expect(['Ctrl++', 'Alt+ArrowUp', 'Shift+e', '-'].map(keyLabel)).toEqual(['Ctrl +', 'Alt ↑', 'Shift E', '−'])
})

test('a Mac’s delete key, which sends Backspace, is Delete there and nowhere else', async () => {
  vi.resetModules()
  vi.stubGlobal('navigator', { userAgent: 'Macintosh' })
  const mac = await import('./keys')
  const press = { key: 'Backspace', code: 'Backspace' }
  expect([mac.chordOf(press), mac.keyLabel('Delete'), chordOf(press)]).toEqual(['Delete', '⌫', 'Backspace'])
})

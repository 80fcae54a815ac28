import { computeAccessibleName } from 'dom-accessibility-api'

// Roles are found by selector and no style sheet is read, which is far quicker than a general query.

const IMPLICIT_ROLES = {
  article: 'article',
  banner: 'header:not(main *)',
  button: 'button',
  cell: 'td',
  checkbox: '[type=checkbox]',
  columnheader: 'th:not([scope=row])',
  combobox: 'select, input[list]',
  complementary: 'aside',
  dialog: 'dialog',
  form: 'form',
  group: 'fieldset, details',
  heading: 'h1, h2, h3, h4, h5, h6',
  img: 'img',
  link: 'a[href]',
  list: 'ul, ol',
  listitem: 'li',
  main: 'main',
  navigation: 'nav',
  option: 'option',
  paragraph: 'p',
  progressbar: 'progress',
  radio: '[type=radio]',
  region: 'section[aria-label], section[aria-labelledby]',
  row: 'tr',
  rowheader: 'th[scope=row]',
  searchbox: '[type=search]',
  slider: '[type=range]',
  spinbutton: '[type=number]',
  status: 'output',
  table: 'table',
  textbox: 'textarea, input[type=text], input:not([type]):not([list])',
}

const INLINE = /^(a|abbr|b|em|i|label|mark|small|span|strong)$/

export function withRole(root: Element, role: string) {
  const selector = [`[role=${role}]`, IMPLICIT_ROLES[role]].filter(Boolean).join()
  return [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => (element.getAttribute('role') ?? role) === role,
  )
}

export function nameOf(element: Element) {
  return element.getAttribute('aria-label') ?? computeAccessibleName(element, { getComputedStyle: styleOf })
}

function styleOf(element) {
  const display = element.style?.display || (INLINE.test(element.localName) ? 'inline' : 'block')
  return { getPropertyValue: (name) => (name === 'display' ? display : '') } as CSSStyleDeclaration
}

/** By its markup alone: what only a style sheet hides counts as visible. */
export function isVisible(element) {
  for (let each = element; each; each = each.parentElement) {
    const parent = each.parentElement
    const isFolded = parent?.localName === 'details' && !parent.open && each.localName !== 'summary'
    const isClosed = each.localName === 'dialog' && !each.open
    if (each.hidden || each.style?.display === 'none' || isFolded || isClosed) return false
  }
  return element.isConnected
}

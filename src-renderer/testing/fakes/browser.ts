import 'fake-indexeddb/auto'

// What the page uses of Chromium, and jsdom or Node 20 lacks.

const SCREEN = { clientWidth: 1366, clientHeight: 720 }
const FOCUSABLE = 'input, select, textarea, button:not(:disabled), [tabindex]'

class Observer {
  observe = () => undefined
  unobserve = () => undefined
  disconnect = () => undefined
}

Object.assign(globalThis, {
  ResizeObserver: Observer,
  IntersectionObserver: Observer,
  requestIdleCallback: (work) => setImmediate(work),
})
Object.assign(document, { fonts: { load: async () => [] } })
Object.assign(Element.prototype, { scrollIntoView: () => undefined, scrollTo: () => undefined })

// Nothing is laid out, and a virtual list with no height would draw no rows.
for (const [name, value] of Object.entries(SCREEN))
  Object.defineProperty(HTMLElement.prototype, name, { value })

// jsdom's own list of a control's labels walks the whole page for each label in it.
for (const { prototype } of [HTMLButtonElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
  Object.defineProperty(prototype, 'labels', {
    get() {
      const named = this.id ? document.querySelectorAll(`label[for="${this.id}"]`) : []
      return [...named, this.closest('label:not([for])')].filter((label) => label?.control === this)
    },
  })
}

const { select } = HTMLInputElement.prototype
HTMLInputElement.prototype.select = function () {
  this.focus()
  select.call(this)
}

const focusedBefore = new WeakMap()
Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    focusedBefore.set(this, document.activeElement)
    this.open = true
    const first = this.querySelector('[autofocus]') ?? this.querySelector(FOCUSABLE)
    first?.focus()
  },
  close() {
    this.open = false
    document.activeElement.blur()
    focusedBefore.get(this)?.focus()
    this.dispatchEvent(new Event('close'))
  },
})
window.addEventListener('keyup', ({ key }) => {
  const dialog = key === 'Escape' && document.querySelector('dialog[open]')
  if (dialog && dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close()
})

Map.groupBy ??= (items, keyOf) => {
  const groups = new Map()
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item])
  return groups
}

/** The page keeps its connections from one test to the next, so the databases are emptied rather than deleted. */
export async function emptyDatabases() {
  for (const { name } of await indexedDB.databases()) {
    const opening = indexedDB.open(name)
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const stores = [...opening.result.objectStoreNames]
    const transaction = opening.result.transaction(stores, 'readwrite')
    for (const store of stores) transaction.objectStore(store).clear()
    await new Promise((resolve) => (transaction.oncomplete = resolve))
    opening.result.close()
  }
}

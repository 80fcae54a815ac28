import { onScopeDispose, watch, type Ref } from 'vue'
import { useCard } from './card'

/** In pixels, as `StepLines` draws them. */
const [CAPTION, ROW, PADDING] = [18, 30, 3]

interface PinnedLines {
  /** Scrolls to the first open choice that has not been in view. False if there is none. */
  showUnseen(): boolean
}

/**
 * Keeps the first die, the open choices and the damage of a long working in view. A pinned line stays in its place while that is
 * above the bottom edge, and otherwise waits at the edge, stacked with the others. Choices that find no room are counted
 * in the card's `unseen` until they have been in view.
 */
export function usePinnedLines(
  working: Readonly<Ref<HTMLElement | null>>,
  content: () => unknown,
): PinnedLines {
  const card = useCard()
  const seen = new WeakSet<HTMLElement>()
  let unseen: HTMLElement[] = []
  const lines = (): HTMLElement[] => [...(working.value?.querySelectorAll<HTMLElement>('.line') ?? [])]

  function pin(): void {
    const all = lines()
    const heights = new Map(all.map((line) => [line, heightWithoutCaption(line)]))
    const firstWith = (selector: string): HTMLElement[] =>
      all.filter((line) => line.querySelector(selector)).slice(0, 1)
    const [dice, open] = [firstWith('[data-die]'), all.filter(({ dataset }) => dataset.open)]
    const leadUp = all.slice(0, dice[0] ? all.indexOf(dice[0]) : 0)

    // In order of need, for as long as there is room.
    let room = working.value?.clientHeight ?? 0
    const fits = (height = 0): boolean => (room -= height) >= 0
    const pinned = new Set<HTMLElement>()
    const captioned: HTMLElement[] = []
    for (const line of new Set([...dice, ...firstWith('[data-awaited]'), ...open])) {
      // The first dice need no caption: the title and their lead-up name them.
      const hasCaption = line !== dice[0] && Boolean(line.dataset.caption)
      if (!fits((heights.get(line) ?? 0) + (hasCaption ? CAPTION : 0))) continue
      pinned.add(line)
      if (hasCaption) captioned.push(line)
    }
    for (const line of [...leadUp, ...firstWith('[data-damage]')])
      if (!pinned.has(line) && fits(heights.get(line))) pinned.add(line)
    unseen = open.filter((line) => !pinned.has(line))

    let below = 0
    for (const line of all.toReversed()) {
      line.toggleAttribute('data-pinned', pinned.has(line))
      const hasCaption = line.toggleAttribute('data-captioned', captioned.includes(line))
      line.style.setProperty('--below', `${below}px`)
      if (pinned.has(line)) below += (heights.get(line) ?? 0) + (hasCaption ? CAPTION : 0)
    }
    follow()
  }

  function follow(): void {
    for (const line of unseen) if (isInView(line)) seen.add(line)
    unseen = unseen.filter((line) => !seen.has(line))
    card.unseen = unseen.length
    hideSlivers(lines())
  }

  function isInView(line: HTMLElement): boolean {
    const { top = 0, bottom = 0 } = working.value?.getBoundingClientRect() ?? {}
    const own = line.getBoundingClientRect()
    const covered = parseFloat(line.style.getPropertyValue('--below'))
    return own.top >= top - PADDING && own.bottom <= bottom - covered + PADDING
  }

  /** A die must not be typed over unseen, under a pinned line or past an edge. */
  function showFocusedDie(): void {
    const die = working.value?.querySelector('input.die:focus')
    const line = die?.closest<HTMLElement>('.line')
    if (line && !isInView(line)) die?.scrollIntoView({ block: 'nearest' })
  }

  function showUnseen(): boolean {
    // A quick Enter comes before the observer's report.
    pin()
    const [next] = unseen
    if (!next) return false
    next.scrollIntoView({ block: 'start' })
    // It may be taller than the card.
    seen.add(next)
    follow()
    return true
  }

  // An observer reports once the page is laid out anyway, so typing a die forces no layout.
  const observer = new ResizeObserver(() => working.value?.checkVisibility() && pin())
  onScopeDispose(() => observer.disconnect())
  watch(
    [working, content],
    ([box]) => {
      observer.disconnect()
      if (!box) return
      box.onscroll = follow
      box.onbeforeinput = showFocusedDie
      for (const each of [box, ...lines()]) observer.observe(each)
    },
    { flush: 'post' },
  )

  return { showUnseen }
}

function heightWithoutCaption(line: HTMLElement): number {
  return line.getBoundingClientRect().height - (line.hasAttribute('data-captioned') ? CAPTION : 0)
}

/** Hides each line of which a pinned one leaves less than a row in view. */
function hideSlivers(lines: HTMLElement[]): void {
  let cover = Infinity
  for (const [line, { top, bottom }] of lines
    .map((each) => [each, each.getBoundingClientRect()] as const)
    .toReversed()) {
    const isPinned = line.hasAttribute('data-pinned')
    line.toggleAttribute('data-cut', !isPinned && bottom - cover > PADDING && cover - top < ROW)
    if (isPinned) cover = top
  }
}

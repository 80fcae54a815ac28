import { onScopeDispose, type Ref } from 'vue'
import { centreOf } from '@shared/rules/space/map/geometry'
import type { Point } from '@shared/rules/space/map/schema'
import { bindCommands } from '../core/commands'
import { chordOf } from '../core/keys'
import { useSelection } from '../tracker/selection'
import { useAiming } from './aiming'
import { useDrawing, type Tool } from './drawing'
import { useMoving } from './moving'
import { useTurning } from './turning'
import type { Viewport } from './viewport'

/** In the order of the keys of `map-aim`. */
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

export const ZOOM_STEP = 1.5

/** While the map has the focus, the arrows move a figure or the tool's cursor. Any other key does what it always does. */
export function useMapKeys(surface: Readonly<Ref<HTMLElement | null>>, viewport: Viewport): void {
  const [selection, moving, drawing] = [useSelection(), useMoving(), useDrawing()]
  const [aiming, turning] = [useAiming(), useTurning()]
  const hasFocus = (): boolean => document.activeElement === surface.value

  function leave(): void {
    moving.hold(null)
    drawing.take(null)
    surface.value?.blur()
  }

  function takeFigure(): void {
    const isOnActor = hasFocus() && !drawing.tool && moving.held === null
    drawing.take(null)
    moving.hold((isOnActor && selection.target?.id) || null)
    surface.value?.focus()
    if (moving.footing) viewport.show(centreOf(moving.footing.figure))
  }

  function takeTool(tool: Tool): void {
    if (drawing.tool === tool) return leave()
    const { x, y } = (!drawing.tool && moving.footing?.figure) || drawing.cursor
    moving.hold(null)
    drawing.take(tool)
    drawing.cursor = { x, y }
    surface.value?.focus()
  }

  function step(by: Point): void {
    if (drawing.tool)
      drawing.cursor = { x: Math.round(drawing.cursor.x) + by.x, y: Math.round(drawing.cursor.y) + by.y }
    else moving.step(by)
    viewport.show(moving.route ? centreOf(moving.route.end) : drawing.cursor)
  }

  function aim(key: number): void {
    const by = Object.values(ARROWS)[key]
    const cell = by && aiming.step(by)
    if (cell) viewport.show(cell)
  }

  function workFor(name: string): (() => void) | undefined {
    if (name === 'Escape' && (hasFocus() || moving.held || drawing.tool))
      return drawing.anchor ? () => drawing.take(drawing.tool) : leave
    if (name === 'Space' && moving.route) return moving.addWaypoint
    if (!hasFocus()) return undefined
    const by = ARROWS[name]
    if (by) return () => step(by)
    if (name === 'PageUp' || name === 'PageDown')
      return () => viewport.zoom(name === 'PageUp' ? ZOOM_STEP : 1 / ZOOM_STEP)
    if (name !== 'Enter' && name !== 'Shift+Enter') return undefined
    if (drawing.tool) return () => drawing.press()
    return () => {
      moving.finish(name !== 'Enter')
      surface.value?.blur()
    }
  }

  function listen(event: KeyboardEvent): void {
    const work = document.querySelector('dialog[open]') ? undefined : workFor(chordOf(event))
    if (!work) return
    event.preventDefault()
    work()
  }
  window.addEventListener('keydown', listen, { capture: true })
  onScopeDispose(() => {
    window.removeEventListener('keydown', listen, { capture: true })
    leave()
  })

  bindCommands({
    'map-move': takeFigure,
    'map-aim': { run: aim, when: () => aiming.isAsked },
    'map-turn-left': { run: () => turning.turn(-1), when: () => turning.vehicle },
    'map-turn-right': { run: () => turning.turn(1), when: () => turning.vehicle },
    'draw-wall': () => takeTool('wall'),
    'draw-door': () => takeTool('door'),
    'draw-cover': () => takeTool('cover'),
    'draw-zone': () => takeTool('zone'),
    'draw-clearing': () => takeTool('clearing'),
    'draw-erase': () => takeTool('erase'),
  })
}

import type { Ref } from 'vue'
import type { Point } from '@shared/rules/space/map/schema'
import { useSelection } from '../tracker/selection'
import { useAiming } from './aiming'
import { useDrawing } from './drawing'
import { useMoving } from './moving'
import { useTurning } from './turning'
import type { Viewport } from './viewport'

/** With Shift held, a line's end snaps to so many parts of a cell. */
const FINE = 10
/** A press that strays no further, in pixels, is a click. */
const CLICK = 4
const ZOOM_A_PIXEL = 1.002

/** What a press has taken hold of, and where. */
type Grip =
  | { on: 'ground' | 'tool'; at: Point }
  | { on: 'front'; at: Point; id: string }
  | { on: 'figure'; at: Point; id: string; from: Point }

interface PointerListeners {
  pointerdown(event: PointerEvent): void
  pointermove(event: PointerEvent): void
  pointerup(event: PointerEvent): void
  pointercancel(): void
  contextmenu(): void
  wheel(event: WheelEvent): void
}

/** A click on a figure targets it, and a drag moves it. A click on the ground aims a card's area there. A drag on the ground pans, or draws with the tool in hand. */
export function useMapPointer(
  svg: Readonly<Ref<SVGSVGElement | null>>,
  viewport: Viewport,
): PointerListeners {
  const [selection, moving, drawing] = [useSelection(), useMoving(), useDrawing()]
  const [aiming, turning] = [useAiming(), useTurning()]
  let grip: Grip | undefined
  let pressed: PointerEvent | undefined

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.value?.getScreenCTM()?.inverse())
    return { x, y }
  }

  function aimTool(event: PointerEvent): void {
    const [{ x, y }, parts] = [pointOf(event), event.shiftKey ? FINE : 1]
    const snapped = { x: Math.round(x * parts) / parts, y: Math.round(y * parts) / parts }
    if (snapped.x !== drawing.cursor.x || snapped.y !== drawing.cursor.y) drawing.cursor = snapped
  }

  function pick(id: string): void {
    aiming.aimAt()
    selection.aimAt(id)
  }

  function gripOf(event: PointerEvent): Grip | undefined {
    const target = event.target as Element
    if (!drawing.tool && target.closest('[data-door]')) return undefined
    const at = pointOf(event)
    if (event.button !== 0) return { on: 'ground', at }
    if (drawing.tool) {
      aimTool(event)
      drawing.press(at)
      return { on: 'tool', at }
    }
    const id = target.closest<SVGElement>('[data-figure]')?.dataset.figure
    if (!id) return { on: 'ground', at }
    if (target.closest('[data-front]')) return { on: 'front', at, id }
    moving.hold(id)
    return moving.footing && { on: 'figure', at, id, from: moving.footing.figure }
  }

  return {
    pointerdown(event) {
      pressed = event
      grip = gripOf(event)
      if (grip) svg.value?.setPointerCapture(event.pointerId)
    },
    pointermove(event) {
      if (drawing.tool) aimTool(event)
      if (!grip) return
      const { x, y } = pointOf(event)
      const [dx, dy] = [x - grip.at.x, y - grip.at.y]
      if (grip.on === 'ground') viewport.pan({ x: -dx, y: -dy })
      if (grip.on === 'front') turning.dragTowards(grip.id, { x, y })
      // Escape lets go of a figure while the button is still down.
      if (grip.on === 'figure' && moving.held === grip.id)
        moving.moveTo({ x: grip.from.x + Math.round(dx), y: grip.from.y + Math.round(dy) })
    },
    pointerup({ shiftKey, clientX, clientY }) {
      const released = grip
      grip = undefined
      const isClick =
        pressed?.button === 0 && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) <= CLICK
      if (released?.on === 'ground' && isClick) aiming.aimAt(released.at)
      if (released?.on === 'front' && isClick) pick(released.id)
      if (released?.on === 'front') turning.finish(!isClick)
      if (released?.on === 'tool' && drawing.anchor) drawing.press()
      if (released?.on !== 'figure' || moving.held !== released.id) return
      if (!moving.route) pick(released.id)
      moving.finish(shiftKey)
    },
    pointercancel() {
      grip = undefined
      turning.finish(false)
      moving.hold(null)
    },
    contextmenu: () => moving.addWaypoint(),
    wheel(event) {
      event.preventDefault()
      viewport.zoom(ZOOM_A_PIXEL ** -event.deltaY, pointOf(event))
    },
  }
}

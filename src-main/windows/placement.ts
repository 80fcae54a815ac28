import type { Rectangle } from 'electron'
import { best, clamp } from '@shared/lists'

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** The work area that holds most of a window, if any holds some of it. */
export function areaOf(bounds: Rectangle, areas: Rectangle[]): Rectangle | undefined {
  const touched = areas.filter((area) => overlap(area, bounds) > 0)
  return best(touched, (area) => overlap(area, bounds))
}

/** Moves the bounds, and shrinks them if necessary, to fit in the area. */
export function within(area: Rectangle, bounds: Rectangle): Rectangle {
  const [width, height] = [Math.min(bounds.width, area.width), Math.min(bounds.height, area.height)]
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  }
}

/** A display other than the GM's, for the players' window. Undefined if that window was last on one already. */
export function spareArea(
  gm: Rectangle,
  last: Rectangle | undefined,
  areas: Rectangle[],
): Rectangle | undefined {
  const others = areas.filter((area) => area !== areaOf(gm, areas))
  const lastArea = last && areaOf(last, areas)
  return lastArea && others.includes(lastArea) ? undefined : others[0]
}

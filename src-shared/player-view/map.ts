import { pictureUrl } from '../channels/maps'
import type { AnyFighter, AnySituation } from '../rules/games'
import { figureOf, mapRules } from '../rules/space/map-rules'
import { carrierOf, vehicleOf } from '../rules/vehicles/aboard'
import type { PublicFighter, PublicMap } from './view'

/** Undefined unless the GM shows the map. `folder` is the campaign's. */
export function publicMap(
  situation: AnySituation,
  seen: [AnyFighter, PublicFighter][],
  folder: string,
): PublicMap | undefined {
  const map = situation.scene.fight?.encounter.map
  if (!map?.players?.shown) return undefined
  const { columns, rows, metres, picture, players } = map
  const { isUnderFog, publicGround } = mapRules()
  // A vehicle is marked when one of its occupants acts.
  const marked = seen.flatMap(([each, { turn }]) => (turn === 'acting' ? carrierOf(each).id : []))
  const figures = seen.flatMap(([fighter, { name, side, health, conditions }]) => {
    const figure = figureOf(fighter)
    if (!figure || vehicleOf(fighter) || isUnderFog(fighter)) return []
    const acting = marked.includes(fighter.id)
    return { figure, name, side, health, conditions: conditions.map(({ text }) => text), acting }
  })
  const standing = figures.filter(({ health }) => health !== 'out')
  return {
    grid: { columns, rows, metres, picture, worn: {} },
    picture: picture && pictureUrl(folder, picture.file, 'players'),
    diagonal: players.diagonal,
    figures: [...figures.filter(({ health }) => health === 'out'), ...standing],
    ...publicGround(
      situation,
      map,
      standing.map(({ figure }) => figure),
      standing.find(({ acting }) => acting)?.figure,
    ),
  }
}

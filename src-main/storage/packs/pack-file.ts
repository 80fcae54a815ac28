import { readFile } from 'node:fs/promises'
import { packFrom, type Pack } from '@shared/bestiary/pack'
import { decode } from '@shared/files/decode'
import { lineIn, listIn, objectIn } from '@shared/files/json'
import { readJson } from '@shared/files/read-json'
import { stamp } from '@shared/formats/stamp'
import { indented } from '../disk'

export function parsePack(bytes: Uint8Array, file: string): Pack {
  return { ...packFrom(readJson(decode(bytes).text, file), file), ...stamp('pack') }
}

export function packText(pack: Pack): string {
  return indented({ ...pack, ...stamp('pack') })
}

export interface PackOutline {
  name: string
  creatureCount: number
  vehicleCount: number
  itemCount: number
  firstName: string
}

/** Enough to list a pack, without the cost of validating it. Undefined if the file is not even JSON. */
export function readPackOutline(path: string): Promise<PackOutline | undefined> {
  return readFile(path)
    .then((bytes) => {
      const json = objectIn(JSON.parse(decode(bytes).text))
      const creatures = listIn(json.creatures)
      const firstName = lineIn(objectIn(creatures[0] ?? listIn(json.abilities)[0]).name)
      const vehicleCount = creatures.filter((each) => objectIn(each).vehicle).length
      return {
        name: lineIn(json.name),
        creatureCount: creatures.length - vehicleCount,
        vehicleCount,
        itemCount: listIn(json.items).length,
        firstName,
      }
    })
    .catch(() => undefined)
}

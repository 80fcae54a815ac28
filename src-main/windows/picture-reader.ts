import { fileNameSchema } from '@shared/preferences'
import { PICTURE_NAME } from '@shared/rules/space/map/schema'
import { pictureBytes } from '../storage/campaigns/pictures'
import type { Registry } from '../storage/campaigns/registry'
import type { PictureReader } from './protocol'

/** The folder and the name come from a page, so neither may be a path. */
export function pictureReader(campaigns: Registry): PictureReader {
  return async (folder, name) => {
    if (!PICTURE_NAME.test(name)) throw new Error(`${name} is not a picture's name.`)
    return pictureBytes(await campaigns.pathOf(fileNameSchema.parse(folder)), name)
  }
}

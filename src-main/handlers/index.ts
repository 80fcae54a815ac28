import type { Handlers } from '../gate'
import { appHandlers } from './app'
import { bestiaryHandlers } from './bestiary'
import { campaignHandlers } from './campaigns'
import type { Services } from './services'
import { sheetHandlers } from './sheets'

export function handlersFor(services: Services): Handlers {
  return {
    ...appHandlers(services),
    ...campaignHandlers(services),
    ...bestiaryHandlers(services),
    ...sheetHandlers(services),
  }
}

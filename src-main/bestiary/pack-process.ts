import pLimit from 'p-limit'
import type { IpcResult } from '@shared/ipc'
import { reasonFor } from '@shared/refusal'
import { packTrashOf } from '../storage/packs/pack-trash'
import { packsOf } from '../storage/packs/packs'
import { PackService } from './pack-service'
import type { PackRequest } from './pack-service-client'

// The entry of the utility process that runs the PackService. Its argument is Muster's folder.

const [home = ''] = process.argv.slice(2)
const service = new PackService(packsOf(home), packTrashOf(home))
const queue = pLimit(1)

async function answer({ method, request }: PackRequest): Promise<IpcResult<unknown>> {
  try {
    return { value: await service[method](request as never) }
  } catch (error) {
    return { reason: reasonFor(error) }
  }
}

process.parentPort.on('message', ({ data }: { data: PackRequest }) => {
  void queue(async () => process.parentPort.postMessage(await answer(data)))
})

import { z } from '../schema'

export const nothing = z.undefined()

/** Requests are checked when they reach main. Replies come from main, and need only a type. */
export function channel<Reply>(): <Request>(request: z.ZodType<Request>) => {
  request: z.ZodType<Request>
  reply?: Reply
} {
  return (request) => ({ request })
}

/** Runs one piece of work at a time, in the order asked. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve()

  take<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    const result = this.last.then(task, task)
    this.last = result
    return result
  }
}

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { translate } from '../../locales/translate'
import { reasonFor } from '../../refusal'
import { isClear, segmentsOf } from '../../rules/space/map/geometry'
import { readMapFile } from './map-file'

function png(width, height) {
  const bytes = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), Buffer.alloc(17)])
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  return bytes
}
const hex = (text) => Buffer.from(text.padEnd(64, '0'), 'hex')
const webp = (chunk, rest) => hex(Buffer.from(`RIFF\0\0\0\0WEBP${chunk}\0\0\0\0`).toString('hex') + rest)
const line = (...numbers) => numbers.flatMap((x, n) => (n % 2 ? [] : { x, y: numbers[n + 1] }))
const vtt = (fields) =>
  Buffer.from(
    JSON.stringify({ resolution: { map_size: { x: 10, y: 8 }, map_origin: { x: 2, y: 12 } }, ...fields }),
  )

test.each([
  ['hab 22x30.png', png(2200, 3000), 22, 30],
  ['hab 30×22.png', png(2200, 3000), 22, 30],
  ['hab 1920x1080.png', png(1920, 1080), 30, 16.875],
  ['hab 1920x1080 [16x9].png', png(1920, 1080), 16, 9],
  ['hab 22.5x30.png', png(2250, 3000), 22.5, 30],
  ['hab v1.22x30.png', png(2200, 3000), 22, 30],
  ['hab 2x2 tiles, 22x30.png', png(2200, 3000), 22, 30],
  ['photo.jpg', hex('ffd8ffe000040000ffc2001108012c0258'), 30, 15],
  [
    'turned.jpg',
    hex('ffd8ffe1001e4578696600004d4d002a000000080001011200030000000100060000ffc2001108012c0258'),
    30,
    60,
  ],
  [
    'turned.jpeg',
    hex('ffd8ffe1001e45786966000049492a00080000000100120103000100000008000000ffc2001108012c0258'),
    30,
    60,
  ],
  [
    'upturned.jpg',
    hex('ffd8ffe1001e4578696600004d4d002a000000080001011200030000000100030000ffc2001108012c0258'),
    30,
    15,
  ],
  ['lossy.webp', webp('VP8 ', '0000009d012a58022c01'), 30, 15],
  ['lossless.webp', webp('VP8L', '2f57c24a00'), 30, 15],
  ['extended.png', webp('VP8X', '000000005702002b0100'), 30, 15],
])('map.start: the grid of %s', (file, bytes, columns, rows) => {
  expect(readMapFile(bytes, file)).toMatchObject({ columns, rows })
})

test('map.start: a Universal VTT file is moved to its origin and cut to its picture', () => {
  const file = vtt({
    line_of_sight: [line(3, 13, 3, 13, 5, 13), line(0, 15, 20, 15, 20, 40, 30, 40), line(40, 40, 41, 41)],
    objects_line_of_sight: [line(4, 14, 5, 14)],
    portals: [
      { bounds: line(5, 13, 6, 13), closed: false },
      { bounds: line(50, 13, 51, 13), closed: true },
    ],
    image: png(100, 80).toString('base64'),
  })
  expect(readMapFile(file, 'a.uvtt')).toMatchObject({
    columns: 10,
    rows: 8,
    picture: { ending: 'png' },
    sketches: [
      { kind: 'wall', points: line(1, 1, 3, 1) },
      { kind: 'wall', points: line(-2, 3, 18, 3) },
      { kind: 'cover', points: line(2, 2, 3, 2), value: 0 },
      { kind: 'door', points: line(3, 1, 4, 1), open: true },
    ],
  })
})

test.each([
  ['notes.png', Buffer.from('Dear diary'), 'is not a map'],
  ['empty.png', Buffer.alloc(0), 'is not a map'],
  ['foes.uvtt', Buffer.from('{"creatures":[]}'), 'is not a map'],
  ['cut.png', png(10, 10).subarray(0, 18), 'is broken'],
  ['vast.png', png(10_001, 10_000), '100 megapixels'],
  ['picture.uvtt', vtt({ image: '!!' }), 'is broken'],
  ['walls.uvtt', vtt({ line_of_sight: [[{ x: 'one', y: 1 }]] }), 'line_of_sight.0.0.x'],
  ['wide.uvtt', vtt({ resolution: { map_size: { x: 501, y: 1 } } }), '500 cells'],
])('map.kept: %s is refused by name', (file, bytes, cause) => {
  const read = () => {
    try {
      return readMapFile(bytes, file)
    } catch (error) {
      return translate('en', reasonFor(error))
    }
  }
  expect(read()).toEqual(expect.stringMatching(`${file}.*${cause}`))
})

// Others' files, which are read in place and are no part of the project.
const REAL = join(import.meta.dirname, '../../../../shared/maps')

describe.runIf(existsSync(REAL))('map.sight in real files', () => {
  test.each([
    [
      'red-tower-base',
      88,
      4,
      [[4.5, 3.5, 4.5, 10.5]],
      [
        [4.5, 4.5, 1.5, 4.5],
        [3.5, 3.5, 0.5, 3.5],
      ],
    ],
    [
      'safe-room',
      16,
      0,
      [
        [2.5, 2.5, 5.5, 6.5],
        [0.5, 4.5, 5.5, 0.5],
      ],
      [[1.5, 2.5, 0.5, 2.5]],
    ],
    ['simple-beach', 0, 0, [[0.5, 0.5, 47.5, 26.5]], []],
  ])('%s', (name, walls, doors, clear, blocked) => {
    const { sketches } = readMapFile(readFileSync(`${REAL}/${name}.dd2vtt`), name)
    const of = (wanted) =>
      sketches.filter(({ kind }) => kind === wanted).flatMap(({ points }) => segmentsOf(points))
    const sees = (ends) => isClear(line(...ends), [...of('wall'), ...of('door')])
    expect([of('wall').length, of('door').length]).toEqual([walls, doors])
    expect([...clear, ...blocked].filter(sees)).toEqual(clear)
  })
})

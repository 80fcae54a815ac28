import { deflateSync } from 'node:zlib'

/**
 * The smallest PDF that has these pages. A page is its lines, and `# ` makes one a heading. With `damage`, pages are
 * deflated, though not made smaller, and it may change the result.
 */
export function pdfOf(pages, { trailer = '', catalog = '', rotated = false, damage = null } = {}) {
  const streamOf = (lines) => {
    const shown = lines.map((line, at) => {
      const place = rotated ? `0 1 -1 0 ${100 + 14 * at} 50` : `1 0 0 1 50 ${700 - 14 * at}`
      return `BT /${line.startsWith('# ') ? 'B' : 'R'} 10 Tf ${place} Tm (${line.replace(/^# /, '').replace(/[()]/g, '\\$&')}) Tj ET`
    })
    const plain = shown.join('\n')
    const text = damage ? damage(deflateSync(plain, { level: 0 }).toString('latin1')) : plain
    return `<</Length ${text.length}${damage ? '/Filter/FlateDecode' : ''}>>\nstream\n${text}\nendstream`
  }
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}]>>`,
    ...['Helvetica', 'Helvetica-Bold'].map((name) => `<</Type/Font/Subtype/Type1/BaseFont/${name}>>`),
    ...pages.flatMap((lines, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${6 + 2 * at} 0 R/Resources<</Font<</R 3 0 R/B 4 0 R>>>>>>`,
      streamOf(lines),
    ]),
  ]
  let file = '%PDF-1.4\n'
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [at, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${at + 1} 0 obj\n${object}\nendobj\n`
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF`
  return Buffer.from(file + index + end, 'latin1')
}

/** Only its font tells the name from the line under it. */
export const statBlockPage = (name, wounds) => [
  `# ${name}`,
  'It haunts the lower galleries of the Old',
  'Refinery, and is feared by every Guild',
  'WS BS S T Ag Int Per WP Fel',
  '31 22 43 41 35 26 37 28 19',
  `Wounds: ${wounds}`,
]

// Rewrites the two tables of docs/inputs.md from action.yml.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'

const action = parse(readFileSync('action.yml', 'utf8'))
const formatCode = (text) => (text ? `\`${text}\`` : '')
const formatTable = (columns, rows) =>
  [columns, columns.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('')

const tables = {
  inputs: formatTable(
    ['Input', 'Default', 'Meaning'],
    Object.entries(action.inputs).map(([name, input]) => [
      formatCode(name),
      formatCode(input.default),
      input.description,
    ]),
  ),
  outputs: formatTable(
    ['Output', 'Meaning'],
    Object.entries(action.outputs).map(([name, output]) => [formatCode(name), output.description]),
  ),
}

const generatedBlockPattern = /(<!-- (\w+) from action\.yml -->\n)[\s\S]*?(?=<!-- end -->)/g
const page = readFileSync('docs/inputs.md', 'utf8')
writeFileSync(
  'docs/inputs.md',
  page.replace(generatedBlockPattern, (_, marker, name) => marker + tables[name]),
)

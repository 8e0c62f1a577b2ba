import { decodeXML } from 'entities/decode';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { FormatError } from '../reading';

/** Names have no namespace prefix. */
export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  /** Its own text, without that of its children. */
  text: string;
  /** Its text and its children, in order. */
  content: (XmlElement | string)[];
  /** Where it begins in the source. */
  offset: number;
}

type ParsedNode = Record<string | symbol, unknown>;
const METADATA = XMLParser.getMetaDataSymbol() as unknown as symbol;

function elementsOf(nodes: ParsedNode[]): XmlElement[] {
  return nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ':@') ?? '#';
    if (/^[#?]/.test(name)) return [];
    const inside = node[name] as ParsedNode[];
    const written = Object.entries((node[':@'] ?? {}) as Record<string, string>);
    const textOf = (part: ParsedNode): string =>
      '#cdata' in part
        ? String((part['#cdata'] as ParsedNode[])[0]?.['#text'] ?? '')
        : decodeXML(String(part['#text'] ?? ''));
    const content = inside.flatMap((part) => elementsOf([part])[0] ?? textOf(part));
    return {
      name,
      attributes: Object.fromEntries(written.map(([key, value]) => [key, decodeXML(value)])),
      children: content.filter((part) => typeof part !== 'string'),
      text: content.filter((part) => typeof part === 'string').join(''),
      content,
      offset: (node[METADATA] as { startIndex?: number } | undefined)?.startIndex ?? 0,
    };
  });
}

/** The root element. Entities that a document defines itself are never expanded. */
export function parseXml(source: string): XmlElement {
  const verdict = XMLValidator.validate(source.trimStart());
  if (verdict !== true) {
    // The validator puts line 1 on tags that are never closed.
    const cutShort = /^Invalid '\[|^Unclosed tag/.test(verdict.err.msg);
    if (cutShort)
      throw new FormatError('The XML ends too early: the file was cut short.', source.split('\n').length);
    throw new FormatError(`The XML is damaged: ${verdict.err.msg}`, verdict.err.line);
  }
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    removeNSPrefix: true,
    parseTagValue: false,
    trimValues: false,
    processEntities: false,
    cdataPropName: '#cdata',
    captureMetaData: true,
  });
  try {
    const [root] = elementsOf(parser.parse(source) as ParsedNode[]);
    if (root) return root;
  } catch (error) {
    throw new FormatError(
      `The XML cannot be read: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
  throw new FormatError('The XML has no content.');
}

export function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** The line of an offset in the source. Ask in the order of the file. */
export function lineFinder(source: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    for (; at < offset; at++) if (source[at] === '\n') line++;
    return line;
  };
}

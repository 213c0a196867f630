// SVG elements as text. Every label passes through `text`, which escapes it.

/** A rectangle in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

export const FONT_SIZE = 14;
export const INK = "#222";

/** A generous mean width of a character, in pixels. */
const CHARACTER_WIDTH = 0.62 * FONT_SIZE;

export function pixels(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === "number" ? pixels(value) : value}"`,
  );
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function text(content: string, x: number, y: number, attributes: Attributes = {}): string {
  const escaped = content
    .replace(/[\p{C}]/gu, " ")
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return element("text", { x, y, fill: INK, ...attributes }, escaped);
}

/** Text that reads upwards, centred on the point. */
export function uprightText(content: string, x: number, y: number): string {
  const transform = `rotate(-90 ${pixels(x)} ${pixels(y)})`;
  return text(content, x, y, { "text-anchor": "middle", transform });
}

export function widthOf(content: string): number {
  return content.length * CHARACTER_WIDTH;
}

/** Cut short with an ellipsis, if it would be wider than this. */
export function fitted(content: string, width: number): string {
  const room = Math.floor(width / CHARACTER_WIDTH);
  return content.length <= room ? content : `${content.slice(0, room - 1)}…`;
}

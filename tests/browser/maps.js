// Map files of our own, and hands that work the board.

import { crc32, deflateSync } from "node:zlib";

/** A picture in one colour. `comment` is text that a test can look for in its bytes. */
export function png(width, height, comment = "") {
  const chunk = (name, bytes) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), bytes, Buffer.alloc(4)]);
    whole.writeUInt32BE(bytes.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = Buffer.alloc(width + 1, 190).fill(0, 0, 1);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("tEXt", Buffer.from(`Comment\0${comment}`)),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Lines are text such as "0,0 4,0", in squares. */
export function uvtt({ size: [x, y], walls, doors = [], picture }) {
  const points = (line) => line.split(" ").map((point) => ({ x: +point.split(",")[0], y: +point.split(",")[1] }));
  const file = {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x, y }, pixels_per_grid: 10 },
    line_of_sight: walls.map(points),
    portals: doors.map((door) => ({ bounds: points(door), closed: true })),
    image: picture?.toString("base64") ?? "",
  };
  return Buffer.from(JSON.stringify(file));
}

/** Where a point of the map, such as "3,4", is on the page. */
export function pixelOf(page, point) {
  return page.locator("#board").evaluate((board, [x, y]) => {
    const [{ left, top }, zoom] = [
      board.firstElementChild.getBoundingClientRect(),
      board.style.getPropertyValue("--zoom"),
    ];
    return { x: left + x * zoom, y: top + y * zoom };
  }, point.split(","));
}

/** `down`, `to` and `up` take pixels. The rest take points of the map. */
class Hand {
  constructor(page) {
    this.page = page;
  }

  async tap(point) {
    await this.down(await pixelOf(this.page, point));
    await this.up();
  }

  /** It does not let go. */
  async pull(from, to) {
    const [start, end] = [await pixelOf(this.page, from), await pixelOf(this.page, to)];
    await this.down(start);
    for (const share of [0.3, 0.6, 1])
      await this.to({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
  }

  async drag(from, to) {
    await this.pull(from, to);
    await this.up();
  }
}

export class Mouse extends Hand {
  down = (pixel) => this.to(pixel).then(() => this.page.mouse.down());
  to = ({ x, y }) => this.page.mouse.move(x, y);
  up = () => this.page.mouse.up();
  press = (selector) => this.page.locator(selector).click();
}

export class Finger extends Hand {
  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  down = (pixel) => this.touch("touchStart", pixel);
  to = (pixel) => this.touch("touchMove", pixel);
  up = () => this.touch("touchEnd");
  press = (selector) => this.page.locator(selector).tap();
}

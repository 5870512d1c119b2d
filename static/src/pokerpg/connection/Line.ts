// A socket that comes back by itself, until the server says that there is nothing to come back to.

const GONE = 4404;
const FIRST_RETRY_MS = 400;
export const SLOWEST_RETRY_MS = 5000;
/** A phone that changes network keeps a socket that looks open and carries nothing. */
export const ANSWER_MS = 10_000;

export interface LineListener<Message> {
  onMessage(message: Message): void;
  onDrop?(): void;
}

export function socketAt(path: string): WebSocket {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  return new WebSocket(`${scheme}://${location.host}/ws/pokerpg/${path}/`);
}

const lines = new Set<Line<never>>();

/** The browser knows of a lost or a found network long before a socket would. */
export function followNetworkChanges(browser: EventTarget): void {
  browser.addEventListener("offline", () => {
    for (const line of [...lines]) if (!line.isDown) line.redial();
  });
  browser.addEventListener("online", () => {
    for (const line of [...lines]) if (line.isDown) line.dial();
  });
}

export class Line<Message> {
  private socket: WebSocket | null = null;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly openSocket: () => WebSocket,
    private readonly listener: LineListener<Message>,
    private readonly slowestRetryMs = SLOWEST_RETRY_MS,
  ) {
    lines.add(this);
    this.dial();
  }

  get isDown(): boolean {
    return this.socket === null;
  }

  /** An answer is expected, as a greeting is of every new socket. */
  send(message: object): void {
    if (!this.socket) return;
    this.socket.send(JSON.stringify(message));
    this.expectWordWithin(ANSWER_MS);
  }

  expectWordWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.redial(), ms);
  }

  /** Nothing is expected, so silence is no fault. */
  rest(): void {
    clearTimeout(this.timer);
  }

  /** The server has answered properly, so the next drop is retried at once. */
  trust(): void {
    this.failures = 0;
  }

  dial(): void {
    this.socket = this.openSocket();
    this.socket.onmessage = ({ data }) => this.listener.onMessage(JSON.parse(data));
    this.socket.onclose = ({ code }) => (code === GONE ? this.close() : this.redial());
    this.expectWordWithin(ANSWER_MS);
  }

  redial(): void {
    this.hangUp();
    const wait = Math.min(this.slowestRetryMs, FIRST_RETRY_MS * 2 ** this.failures++);
    // The spread keeps a restarted server from meeting every player in the same instant.
    this.timer = setTimeout(() => this.dial(), wait * (0.5 + Math.random() / 2));
    // Last, because the listener may close the line.
    this.listener.onDrop?.();
  }

  close(): void {
    lines.delete(this);
    this.hangUp();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}

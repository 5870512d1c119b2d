// A socket that comes back by itself, until the server says that there is nothing to come back to.

const GONE = 4404;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 5000;

export interface LineListener<Message> {
  onMessage(message: Message): void;
  onDrop?(): void;
}

export function socketAt(path: string): WebSocket {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  return new WebSocket(`${scheme}://${location.host}/ws/pokerpg/${path}/`);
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
    this.open();
  }

  send(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  /** A phone that changes network keeps a socket that looks open and carries nothing. */
  expectWordWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.redial(), ms);
  }

  redial(): void {
    this.close();
    this.listener.onDrop?.();
    const wait = Math.min(this.slowestRetryMs, FIRST_RETRY_MS * 2 ** this.failures++);
    this.timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  /** The server has answered properly, so the next drop is retried at once. */
  trust(): void {
    this.failures = 0;
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private open(): void {
    this.socket = this.openSocket();
    this.socket.onmessage = ({ data }) => this.listener.onMessage(JSON.parse(data));
    this.socket.onclose = ({ code }) => (code === GONE ? this.close() : this.redial());
  }
}

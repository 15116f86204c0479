/** The WebAssembly module: calls, strings, callbacks and the lifetime of its memory. */
import { InputError, LimitError, NonetError } from "./errors.js";

export type Argument = number | bigint | string | boolean | null;
type Export = (...values: (number | bigint)[]) => number;

/** The class of error for each nonet_status. */
const ERRORS = [undefined, NonetError, RangeError, InputError, LimitError, undefined, InputError];
const MOST_QUOTED = 100;
const VALUE_TYPES = { pointer: 0x7f, uint64: 0x7e };

/**
 * C can call only WebAssembly functions. This module turns a JavaScript one into such a function:
 * (module (import "" "" (func (param i32 TYPE) (result i32))) (export "" (func 0)))
 */
const adapter = (type: number): WebAssembly.Module =>
  new WebAssembly.Module(
    Uint8Array.from(
      [
        [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
        [1, 7, 1, 0x60, 2, VALUE_TYPES.pointer, type, 1, VALUE_TYPES.pointer],
        [2, 5, 1, 0, 0, 0, 0],
        [7, 4, 1, 0, 0, 0],
      ].flat(),
    ),
  );

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const errorFor = (status: number, message: string): Error =>
  new (ERRORS[status] ?? NonetError)(message);

/** Names are those of nonet.h without the prefix. Whatever is taken lasts until its scope ends. */
export class Library {
  private readonly cleanUps: (() => void)[] = [];
  private readonly slots = new Map<string, { pointer: number; listen(value: number): void }>();
  private inCallback = false;
  private thrown?: { error: unknown };

  private constructor(private readonly exports: WebAssembly.Exports) {
    (exports._initialize as Export)();
  }

  static async load(wasm: ArrayBuffer | Uint8Array): Promise<Library> {
    const module = await WebAssembly.compile(wasm as BufferSource);

    // libc links in a few system calls that the library never makes.
    const refuse = (): never => {
      throw new NonetError("the engine tried to make a system call");
    };
    const system = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [name, refuse]),
    );
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
    return new Library(instance.exports);
  }

  /** Growing the memory empties older views, so none is kept. */
  private get buffer(): ArrayBuffer {
    return (this.exports.memory as WebAssembly.Memory).buffer;
  }

  bytes(pointer: number, length?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, pointer, length);
  }

  /** A pointer, or another unsigned number of 32 bits. */
  word(pointer: number): number {
    return new DataView(this.buffer).getUint32(pointer, true);
  }

  uint64(pointer: number): number {
    return Number(new DataView(this.buffer).getBigUint64(pointer, true));
  }

  /** The string at a pointer, or "" for NULL. */
  read(pointer: number): string {
    const rest = this.bytes(pointer);
    return pointer ? decoder.decode(rest.subarray(0, rest.indexOf(0))) : "";
  }

  /** Zeroed memory. */
  allocate(size: number): number {
    const pointer = this.own((this.exports.malloc as Export)(size || 1) >>> 0, "free");
    this.bytes(pointer, size).fill(0);
    return pointer;
  }

  /** A copy of an array, with a zero byte after it. */
  copy({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const pointer = this.allocate(byteLength + 1);
    this.bytes(pointer).set(new Uint8Array(buffer, byteOffset, byteLength));
    return pointer;
  }

  /** A terminated copy, and its length in bytes. */
  string(text: string): [number, number] {
    if (text.includes("\0")) throw new RangeError("a string holds a NUL character");
    const bytes = encoder.encode(text);
    return [this.copy(bytes), bytes.length];
  }

  call(name: string, ...values: Argument[]): number {
    const lowered = values.map((value) => {
      if (typeof value === "string") return this.string(value)[0];
      return typeof value === "bigint" ? value : Number(value);
    });
    const result = (this.exports[`nonet_${name}`] as Export)(...lowered);
    const { thrown } = this;
    this.thrown = undefined;
    if (thrown) throw thrown.error;
    return typeof result === "bigint" ? Number(result) : result >>> 0;
  }

  /** For a function that returns a status. Its error quotes the strings that were passed. */
  must(name: string, ...values: Argument[]): void {
    const status = this.call(name, ...values);
    if (!status) return;
    const words = values.filter((value) => typeof value === "string").join(" ");
    const message = this.constant("status_message", status);
    throw errorFor(status, words ? `${message}: ${words.slice(0, MOST_QUOTED)}` : message);
  }

  /** For one that returns a string of its own. */
  constant(name: string, ...values: Argument[]): string {
    return this.read(this.call(name, ...values));
  }

  /** For one that returns a string to free. */
  text(name: string, ...values: Argument[]): string {
    return this.read(this.own(this.call(name, ...values), "free"));
  }

  /** For one that returns a status, and a handle through its last argument. */
  make(name: string, free: string, ...values: Argument[]): number {
    const slot = this.allocate(4);
    try {
      this.must(name, ...values, slot);
    } finally {
      // A call may finish its work although a callback threw.
      if (this.word(slot)) this.own(this.word(slot), free);
    }
    return this.word(slot);
  }

  /** For one that takes an index, and returns NULL past the last. */
  list(name: string): number[] {
    const pointers: number[] = [];
    for (let next; (next = this.call(name, pointers.length));) pointers.push(next);
    return pointers;
  }

  /**
   * A function pointer for a callback that takes a context and a value, and returns whether to go
   * on. An exception must not unwind through C, so it stops the call and is thrown after it.
   */
  callback(type: keyof typeof VALUE_TYPES, listen: (value: number) => void): number {
    const slot = this.slots.get(type) ?? { pointer: this.addFunction(type), listen };
    this.slots.set(type, Object.assign(slot, { listen }));
    this.cleanUps.push(() => (slot.listen = () => {}));
    return slot.pointer;
  }

  private addFunction(type: keyof typeof VALUE_TYPES): number {
    const answer = (_: number, value: number | bigint): boolean => {
      this.inCallback = true;
      try {
        const unsigned = typeof value === "bigint" ? Number(value) : value >>> 0;
        if (!this.thrown) this.slots.get(type)?.listen(unsigned);
      } catch (error) {
        this.thrown = { error };
      }
      this.inCallback = false;
      return !this.thrown;
    };
    const { exports } = new WebAssembly.Instance(adapter(VALUE_TYPES[type]), {
      "": { "": answer },
    });
    return (this.exports.__indirect_function_table as WebAssembly.Table).grow(1, exports[""]);
  }

  own(pointer: number, free: string): number {
    if (!pointer) throw new NonetError("out of memory");
    this.cleanUps.push(() => this.call(free, pointer));
    return pointer;
  }

  /** Runs a job, and frees what it took. */
  scope<T>(job: () => T): T {
    // The stack is sized for one call at a time.
    if (this.inCallback) throw new NonetError("a callback cannot call the engine that called it");
    const taken = this.cleanUps.length;
    try {
      return job();
    } finally {
      for (const cleanUp of this.cleanUps.splice(taken).reverse()) cleanUp();
    }
  }
}

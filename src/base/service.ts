/**
 * Work whose state must outlive a call, such as a rule set that is slow to load. The guard gives it
 * a process of its own, starts that when first asked, and puts requests to it one at a time.
 * Requests and responses cross as JSON. `src/services.ts` lists every service.
 */
export interface Service<Request = never, Response = unknown> extends ServiceTerms {
  /** Runs once, in its own process. The handler that it gives has the asker's time as its deadline. */
  start(): Promise<(request: Request) => Response | Promise<Response>>;
}

export interface ServiceTerms {
  readonly name: string;
  readonly memoryMegabytes: number;
  /** One request that takes this long has the process killed. */
  readonly stuckSeconds: number;
  /** So has this long without a request. */
  readonly idleSeconds: number;
}

export type Served<Response = unknown> =
  | { readonly kind: "answered"; readonly response: Response }
  /** The time ran out while the service was loading. It goes on loading, so a retry may do better. */
  | { readonly kind: "starting" }
  /** The time ran out while it worked, or while it served others. */
  | { readonly kind: "late" }
  /** It threw, or died. */
  | { readonly kind: "unanswered"; readonly reason: string };

export interface ServicePort {
  /** Never rejects, and settles within `milliseconds`. */
  ask<Request, Response>(
    service: Service<Request, Response>,
    request: Request,
    milliseconds: number,
  ): Promise<Served<Response>>;
}

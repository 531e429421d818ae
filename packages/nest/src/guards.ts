import { type CanActivate, type ExecutionContext, Inject, type OnModuleInit, Optional } from '@nestjs/common'

/** The token of the module's `Check`. */
export const CHECK = Symbol('slidegate check')

/** Decides a request where it stands among the guards: `'global'`, or `'listed'` in `@UseGuards`. */
export type Check = (context: ExecutionContext, place: 'global' | 'listed') => boolean | Promise<boolean>

/** `@RateLimit` adds this guard, so that an app with no module fails as it starts. */
export class ModuleRequired implements CanActivate, OnModuleInit {
  readonly #check: Check | undefined

  constructor(check?: Check) {
    this.#check = check
  }

  protected get check(): Check {
    if (this.#check) return this.#check
    throw new Error(
      "slidegate: @RateLimit and RateLimitGuard limit nothing without their module. Add RateLimitModule.forRoot(options) to the root module's imports.",
    )
  }

  onModuleInit(): void {
    void this.check
  }

  canActivate(_context: ExecutionContext): boolean | Promise<boolean> {
    return Boolean(this.check)
  }
}

/**
 * Decides a route at this place among its own guards, and not among the global ones.
 * @example \@UseGuards(AuthGuard, RateLimitGuard)
 */
export class RateLimitGuard extends ModuleRequired {
  override canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    return this.check(context, 'listed')
  }
}

for (const guard of [ModuleRequired, RateLimitGuard]) {
  Inject(CHECK)(guard, undefined, 0)
  Optional()(guard, undefined, 0)
}

declare namespace Cloudflare {
  interface Env {
    RATE_LIMIT: DurableObjectNamespace<import('slidegate/cloudflare').RateLimitObject>
  }
}

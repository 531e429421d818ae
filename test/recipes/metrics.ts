import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics'
import { onTestFinished } from 'vitest'

class OnDemandReader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

/** A real OpenTelemetry SDK. `read` gives the series of each counter: their attributes and value. */
export function startMetrics() {
  const reader = new OnDemandReader()
  const meterProvider = new MeterProvider({ readers: [reader] })
  onTestFinished(() => meterProvider.shutdown())

  async function read() {
    const { resourceMetrics } = await reader.collect()
    const ours = resourceMetrics.scopeMetrics.find(({ scope }) => scope.name === 'slidegate')
    return Object.fromEntries(
      (ours?.metrics ?? []).map(({ descriptor, dataPoints }) => [
        descriptor.name,
        dataPoints.map(({ attributes, value }) => ({ ...attributes, value })),
      ]),
    )
  }
  return { meterProvider, read }
}

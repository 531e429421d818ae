/** For `createGate`, where a request is just its path. */
export const pathFramework = {
  method: () => 'GET',
  path: (path) => path,
  header: () => undefined,
  peer: () => '10.0.0.1',
  proxy: () => undefined,
  hasLeft: () => false,
}

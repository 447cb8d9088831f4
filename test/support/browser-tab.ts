/** A page of the site's origin that runs no script. */
export const EMPTY_PAGE = '/robots.txt';

const EVENTS = ['console', 'dialog', 'download', 'page', 'request', 'requestfailed', 'response', 'weberror'];
const CLOCK_CHANGES = ['install', 'fastForward', 'pauseAt', 'runFor', 'setFixedTime', 'setSystemTime'];

function afterEachCall(target, method, then) {
  const call = target[method].bind(target);
  target[method] = async (...args) => {
    const result = await call(...args);
    await then(result, ...args);
    return result;
  };
}

/**
 * A tab that one test after another uses. It keeps its process, its HTTP cache and its compiled scripts, which halves
 * the cost of a page load. Whatever else a test leaves in it is cleared.
 */
export class SharedTab {
  private undos = [];
  private canBeCleared = true;

  private constructor(
    readonly context,
    readonly page,
    private readonly devtools,
  ) {
    for (const owner of [context, page]) {
      for (const method of ['addInitScript', 'exposeBinding', 'exposeFunction'])
        afterEachCall(owner, method, (added) => this.undos.push(() => added.dispose()));
    }
    afterEachCall(context, 'newCDPSession', (session) => this.undos.push(() => session.detach()));
    for (const method of CLOCK_CHANGES) afterEachCall(context.clock, method, () => (this.canBeCleared = false));
    // Any route turns the cache off, so a file that an earlier test fetched is out of reach while offline.
    afterEachCall(
      context,
      'setOffline',
      (_, isOffline) => isOffline && context.route('/never', (route) => route.continue()),
    );
  }

  static async open(context) {
    const page = await context.newPage();
    await page.goto(EMPTY_PAGE);
    return new SharedTab(context, page, await context.newCDPSession(page));
  }

  /** Tells whether the tab can be used again. It cannot once a test has closed it or changed its clock. */
  async clear() {
    if (!this.canBeCleared) return false;
    return this.removeLeftovers().then(
      () => true,
      () => false,
    );
  }

  private async removeLeftovers() {
    const { context, page, devtools } = this;
    for (const undo of this.undos.splice(0)) await undo();
    for (const other of context.pages()) if (other !== page) await other.close();
    await context.setOffline(false);
    for (const owner of [context, page]) {
      for (const event of EVENTS) owner.removeAllListeners(event);
      await owner.unrouteAll({ behavior: 'ignoreErrors' });
    }
    await page.goto(EMPTY_PAGE);
    await Promise.all([
      context.clearCookies(),
      context.clearPermissions(),
      page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear())),
      devtools.send('Storage.clearDataForOrigin', {
        origin: new URL(page.url()).origin,
        storageTypes: 'indexeddb,service_workers,cache_storage',
      }),
      devtools.send('Page.resetNavigationHistory'),
      page.emulateMedia({ media: null, reducedMotion: 'reduce' }),
      page.mouse.move(-1, -1),
    ]);
  }
}

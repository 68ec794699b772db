const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** One line a browser, at the end. In a log, progress bars that cannot be redrawn would bury the failures. */
export const totalsReporter = {
  stop({ sessions }) {
    for (const name of new Set(sessions.map(({ browser }) => browser.name))) {
      const files = sessions.filter(({ browser }) => browser.name === name);
      const tests = files.flatMap(({ testResults }) => testsOf(testResults));
      const share = (all) => `${all.filter(({ passed }) => passed).length} of ${all.length}`;
      console.log(`${name}: ${share(files)} files and ${share(tests)} tests passed.`);
    }
  },
};

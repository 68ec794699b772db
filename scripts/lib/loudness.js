/** A loudness meter for one channel, after ITU-R BS.1770. Results are in LUFS. */

const ABSOLUTE_GATE = -70;
const RELATIVE_GATE = -10;

function biquad(samples, [b0, b1, b2], [a0, a1, a2]) {
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  return Float64Array.from(samples, (x) => {
    const y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0;
    x2 = x1;
    x1 = x;
    y2 = y1;
    y1 = y;
    return y;
  });
}

/** The standard's shelf and high-pass. It lists coefficients for 48 kHz only, which these parameters reproduce. */
function kWeighted(samples, rate) {
  const section = (hertz, q, highGain = 1, middleGain = 1) => {
    const k = Math.tan((Math.PI * hertz) / rate);
    const middle = (middleGain * k) / q;
    return [highGain + middle + k * k, 2 * (k * k - highGain), highGain - middle + k * k];
  };
  const shelf = [1681.97445, 0.70717524];
  const boost = 10 ** (3.99984385 / 20);
  const shelved = biquad(samples, section(...shelf, boost, boost ** 0.49966677), section(...shelf));
  const poles = section(38.13547088, 0.50032704);
  return biquad(shelved, [poles[0], -2 * poles[0], poles[0]], poles);
}

/** The mean square of each window. A sound that is shorter than one is followed by silence. */
function powers(samples, rate, windowSeconds, hopSeconds) {
  const weighted = kWeighted(samples, rate);
  const [size, hop] = [windowSeconds, hopSeconds].map((seconds) => Math.round(seconds * rate));
  const count = Math.max(0, Math.floor((weighted.length - size) / hop)) + 1;
  return Array.from(
    { length: count },
    (_, i) => weighted.subarray(i * hop, i * hop + size).reduce((sum, x) => sum + x * x, 0) / size,
  );
}

const lufs = (power) => -0.691 + 10 * Math.log10(power);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The gated loudness of the whole. */
export function integratedLoudness(samples, rate) {
  const audible = powers(samples, rate, 0.4, 0.1).filter((power) => lufs(power) > ABSOLUTE_GATE);
  const gate = lufs(mean(audible)) + RELATIVE_GATE;
  return lufs(mean(audible.filter((power) => lufs(power) > gate)));
}

/** The loudest 100 ms. Most effects are over well within the standard's shortest window, of 400 ms. */
export const burstLoudness = (samples, rate) => lufs(Math.max(...powers(samples, rate, 0.1, 0.01)));

export const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

import manifest from '../dist/custom-elements.json';

/** What the build says of a tag. */
export function describe(tag: string) {
  return manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag)!;
}

export type Description = ReturnType<typeof describe>;

/** Hosts answer `/docs` with `docs.html`. That page leads to `docs/`, from where relative links work. */
export const slashlessPage = (folderName) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${folderName}</title>
<script>location.replace('${folderName}/' + location.search + location.hash)</script>
<a href="${folderName}/">Continue</a>
</html>
`;

// Writes the licence of every package that webpack puts into the add-in.
const LicensePlugin = require("webpack-license-plugin");

const noticeOf = ({ name, version, license, repository, author, licenseText, noticeText }) =>
  [`${name} ${version} (${license})`, author, repository, licenseText?.trim(), noticeText?.trim()]
    .filter(Boolean)
    .join("\n\n");

const notices = (packages) =>
  ["Astrowright includes this software, under these licences.", ...packages.map(noticeOf)].join(
    `\n\n${"-".repeat(79)}\n\n`,
  );

exports.noticesPlugin = () =>
  new LicensePlugin({
    outputFilename: "third-party-notices.json",
    includeNoticeText: true,
    additionalFiles: { "third-party-notices.txt": notices },
  });

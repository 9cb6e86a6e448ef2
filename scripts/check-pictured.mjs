// Prints the pictured terms that Unicode's CLDR has other words for, to read again: check-pictured.mjs LANGUAGE
import { checkPictured } from "./annotations.mjs";

const checked = checkPictured(process.argv[2]);
const doubtful = checked.filter(({ isConfirmed }) => !isConfirmed);
for (const { concept, term, theirs } of doubtful) {
  console.log(`${concept}\t${term}\t${[...new Set(theirs)].join(", ")}`);
}
console.log(`CLDR confirms ${checked.length - doubtful.length} of ${checked.length} pictured terms.`);

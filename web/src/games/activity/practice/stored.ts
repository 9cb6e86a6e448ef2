/** Stands apart from the lists' own code, so that the start page can ask without loading it. */
import { recall } from "../../../browser/storage";

export const PRACTICE_LISTS = "practice-lists";

export const hasPracticeLists = (): boolean => Array.isArray(recall<unknown>(PRACTICE_LISTS));

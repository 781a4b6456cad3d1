/** The way from this page to the top of its edition. mdBook's template declares it. */
declare const path_to_root: string;

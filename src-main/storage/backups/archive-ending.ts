export const ARCHIVE_ENDING = 'muster-campaign'

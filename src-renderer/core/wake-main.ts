// Main loads its backend at the first request. This one is sent before the page's other modules run, so that the two
// start side by side.
void window.muster.call('preferences:read', undefined)

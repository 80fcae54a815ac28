/** The keys that open the actor's menu and the target's. */
export const MENU_KEYS = { actions: 'a', more: 'm' } as const

export const MENU_KEYS = { actions: 'actions', more: 'more' } as const

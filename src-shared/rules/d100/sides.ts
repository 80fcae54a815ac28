import { sidesBy } from '../fight/sides'
import { isOut } from './conditions/active'
import type { D100 } from './game'

export const { othersOf, enemiesOf, alliesOf, chooseSubjects } = sidesBy<D100>((fighter) => isOut(fighter))

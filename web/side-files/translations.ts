export { translations } from 'ptw:translations';

import { mount } from 'svelte';
import App from './App.svelte';
import { addFeatures } from './features';
import './theme.css';

mount(App, { target: document.body, props: { addFeatures } });

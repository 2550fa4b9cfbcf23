declare module 'virtual:sample-gallery' {
  const url: string;
  export default url;
}

<svg xmlns="http://www.w3.org/2000/svg" width="{{ width }}" height="{{ height }}" viewBox="0 0 {{ width }} {{ height }}">
  <image width="{{ width }}" height="{{ height }}" href="data:image/webp;base64,{{ webp }}"/>
</svg>

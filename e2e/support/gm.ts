export * from '../../src-renderer/testing/gm'
